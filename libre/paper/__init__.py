"""A4 PDFs: the print-and-play kits and the debrief."""
