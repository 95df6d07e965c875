"""Any result as one self-contained HTML page, in English or Japanese."""
