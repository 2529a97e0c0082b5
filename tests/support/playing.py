"""The play page in a real browser, as a solver and a screen reader meet it."""

import io

from PIL import Image


class Player:
    def __init__(self, page):
        self.page = page
        self._session = page.context.new_cdp_session(page)

    def _nodes(self):
        """Chromium's own accessibility tree, in reading order."""
        tree = self._session.send("Accessibility.getFullAXTree")["nodes"]
        by_id = {node["nodeId"]: node for node in tree}

        def walk(node, live):
            states = {p["name"]: p["value"].get("value") for p in node.get("properties", ())}
            live = live or states.get("live") in ("polite", "assertive")
            if not node["ignored"]:
                name = node.get("name", {}).get("value", "")
                yield node["role"]["value"], name, states | {"live": live}
            for child in node.get("childIds", ()):
                yield from walk(by_id[child], live) if child in by_id else ()

        return list(walk(tree[0], False))

    def heard(self):
        """Everything that a screen reader can reach."""
        return "\n".join(name for _, name, _ in self._nodes())

    def announced(self):
        """What stands in live regions, which are spoken when they change."""
        return "".join(
            n for role, n, states in self._nodes() if states["live"] and role == "StaticText"
        )

    def cells(self):
        return [name for role, name, _ in self._nodes() if role == "gridcell"]

    def focused(self):
        return [name for _, name, states in self._nodes() if states.get("focused")][-1]

    def letters(self):
        contents = [name.split(". ")[1] for name in self.cells()]
        return "".join({"empty": "-", "block": "#"}.get(each, each) for each in contents)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def cell(self, index):
        return self.page.get_by_role("gridcell").nth(index)

    def image(self, index):
        """The middle of a cell, without its lines and the cursor's frame."""
        shot = Image.open(io.BytesIO(self.cell(index).screenshot())).convert("RGB")
        return shot.crop((10, 10, shot.width - 10, shot.height - 10))

    def colours(self, index):
        """The colours that cover more than a hundredth of a cell, the commonest first."""
        image = self.image(index)
        counts = sorted(image.getcolors(1 << 24), reverse=True)
        least = image.width * image.height / 100
        return ["#" + bytes(colour).hex().upper() for count, colour in counts if count > least]
