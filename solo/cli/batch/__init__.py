"""The parts of `solo generate`."""
