"""A small window from which the file named on the command line can be dragged."""

import pathlib
import sys

import gi

gi.require_versions({"Gtk": "3.0", "Gdk": "3.0"})
from gi.repository import Gdk, Gtk

handle = Gtk.Button(label="File")
handle.drag_source_set(Gdk.ModifierType.BUTTON1_MASK, [], Gdk.DragAction.COPY)
handle.drag_source_add_uri_targets()
handle.connect("drag-data-get", lambda _widget, _context, data, *_: data.set_uris([pathlib.Path(sys.argv[1]).as_uri()]))
window = Gtk.Window(title="Drag source", default_width=100, default_height=100, child=handle)
window.move(0, 0)
window.show_all()
Gtk.main()
