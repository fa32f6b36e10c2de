"""CSV and XLSX files, read into sheets of cells."""
