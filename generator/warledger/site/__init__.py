"""Views as HTML, and the files beside it."""
