# Why the host on the device says no.

refused_not_on_device = This table is not on this device. A game that is played with no server stays in the browser where it began, until that browser’s data is cleared.
refused_needs_server = That needs a server.
refused_not_fetched = A part of the game could not be fetched. Connect to the internet and try again.
device_storage_full = This device has no room left, so nothing more can be saved. Nothing is lost: free some space, and play goes on.
device_storage_refused = This browser is refusing to store the game. Nothing is lost so far. Allow site data, or leave private browsing.
device_fault_unsupported = This browser cannot run the game by itself. The rules and the tracker’s counting still work.
device_fault_crashed = The game stopped working on this device. Nothing is lost: try again.
device_fault_download = { refused_not_fetched }
device_storage_newer = { storage_newer }
