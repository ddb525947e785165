"""Licence facts and what follows from them. Pure: it reads no file."""
