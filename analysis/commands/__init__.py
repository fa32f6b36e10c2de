"""One module for each command but `report`: its function, and its table as people read it."""
