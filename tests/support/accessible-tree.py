"""Prints, as JSON, the page that a screen reader finds over AT-SPI, or null while there is none."""

import json

import pyatspi


def describe(node):
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "states": [pyatspi.stateToString(state) for state in node.getState().getStates()],
        "children": [describe(child) for child in node if child],
    }


page = pyatspi.findDescendant(pyatspi.Registry.getDesktop(0), lambda node: node.getRoleName() == "document web")
print(json.dumps(page and describe(page)))
