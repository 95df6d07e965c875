"""The compiled part of the tree methods. Callers allocate every array; nothing here does."""
