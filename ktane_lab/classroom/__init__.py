"""What a teacher hands out: homework, worksheets and slides."""
