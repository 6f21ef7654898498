"""Marks, spelling forms and word lists."""
