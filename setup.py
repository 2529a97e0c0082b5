"""Finds the packages, which pyproject.toml cannot do for folders that the wheel moves."""

from setuptools import find_packages, setup

MOVED = ("engine", "render", "checks")  # installed as gridpress.engine and so on

inside = find_packages(include=["gridpress*"], exclude=[f"gridpress.{name}*" for name in MOVED])
beside = find_packages(include=[f"{name}*" for name in MOVED])
setup(packages=[*inside, *(f"gridpress.{package}" for package in beside)])
