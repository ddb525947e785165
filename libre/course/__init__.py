"""The course: lesson plans, exercises, solo revision and the bots' tournament."""
