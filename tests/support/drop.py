"""Drops files on a window as a file manager does, by the XDND protocol."""

import ctypes
import select
from ctypes import c_char_p, c_int, c_long, c_ulong, c_void_p

from support.window import PATIENCE

SELECTION_REQUEST, SELECTION_NOTIFY, CLIENT_MESSAGE = 30, 31, 33
XDND_VERSION = 5


class Event(ctypes.Structure):
    """An XEvent. All that follows the display is a long, or an int that is padded to one."""

    _fields_ = [("type", c_int), ("serial", c_ulong), ("sent", c_int), ("display", c_void_p),
                ("words", c_long * 24)]


def drop(window, *paths):
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = c_void_p
    display = c_void_p(x11.XOpenDisplay(window.env["DISPLAY"].encode()))

    def call(name, *arguments):
        return getattr(x11, name)(
            display, *(c_long(each) if isinstance(each, int) else each for each in arguments))

    def atom(name):
        return call("XInternAtom", c_char_p(name.encode()), 0)

    def send(to, kind, *words):
        call("XSendEvent", to, 0, 0, ctypes.byref(Event(kind, words=(c_long * 24)(*words))))

    def receive():
        while not call("XPending"):
            assert select.select([call("XConnectionNumber")], [], [], PATIENCE)[0]
        event = Event()
        call("XNextEvent", ctypes.byref(event))
        return event

    target = int(window.id)
    source = call("XCreateSimpleWindow", call("XDefaultRootWindow"), 0, 0, 1, 1, 0, 0, 0)
    call("XSetSelectionOwner", atom("XdndSelection"), source, 0)
    for message, *data in (("XdndEnter", XDND_VERSION << 24, atom("text/uri-list")),
                           ("XdndPosition", 0, 640 << 16 | 4, 0, atom("XdndActionCopy")),
                           ("XdndDrop",)):
        send(target, CLIENT_MESSAGE, target, atom(message), 32, source, *data)
    text = "".join(f"{path.as_uri()}\r\n" for path in paths).encode()
    while True:
        event = receive()
        if event.type == CLIENT_MESSAGE and event.words[1] == atom("XdndFinished"):
            break
        if event.type == SELECTION_REQUEST:
            _, requestor, selection, kind, place, time = event.words[:6]
            call("XChangeProperty", requestor, place, kind, 8, 0, c_char_p(text), len(text))
            send(requestor, SELECTION_NOTIFY, requestor, selection, kind, place, time)
    call("XCloseDisplay")
