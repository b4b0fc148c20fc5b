"""What an operator needs of the process: logs, metrics and short pauses."""
