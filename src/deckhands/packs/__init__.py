"""Reads and writes the files of packs and records."""
