"""Keeps the lessons in step with the code, and builds their site. See docs/writing-lessons.md."""
