"""Prints ATK's minor version once it is listening, and then the words of each notification on the accessibility bus."""

import gi
import pyatspi

gi.require_version("Atk", "1.0")
from gi.repository import Atk


def on_showing(event):
    if event.detail1 and event.source.getRole() == pyatspi.ROLE_NOTIFICATION:
        print(event.source.name, flush=True)


pyatspi.Registry.registerEventListener(on_showing, "object:state-changed:showing")
print(Atk.get_minor_version(), flush=True)
pyatspi.Registry.start()
