"""CircuitPython runs this file before USB starts. The drive and the console stay on.

It must print nothing that varies: CircuitPython rewrites boot_out.txt whenever the text
changes, and a power cut during that write could damage the drive.
"""

import usb_hid
import usb_midi

usb_hid.disable()
usb_midi.disable()
