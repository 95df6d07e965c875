"""The pages, a file for each step. They read requests and fill templates, and no more."""
