"""The pages: templates, styles and scripts, and plain functions that make the files which a browser gets."""
