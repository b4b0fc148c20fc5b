"""The characters that people play against: rows of habits, over one model of what a person notices."""
