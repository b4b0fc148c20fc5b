"""The host that runs in a browser's worker, for play with no server. `js/device/worker.js` drives it."""
