"""The preview and the editor, which share one server."""
