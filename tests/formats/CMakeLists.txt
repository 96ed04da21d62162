# One test program for each family of formats.
