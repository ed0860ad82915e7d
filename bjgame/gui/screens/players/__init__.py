"""Who plays on this computer: the list, and the questions that it leads to."""
