"""The site as plain files, which need no server."""
