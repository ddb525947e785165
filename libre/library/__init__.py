"""Reads and checks the content and teachers' files."""
