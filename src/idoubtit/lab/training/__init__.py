"""Training the expert: `python -m idoubtit.lab.training --help`. Needs the `sim` extra."""
