"""report.html: the whole result in one file that opens offline."""
