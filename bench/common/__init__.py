"""What the benchmarks share with each other and with the tests."""
