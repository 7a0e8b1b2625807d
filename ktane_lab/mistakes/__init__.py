"""Reading what a learner wrote, and finding where and why it went wrong."""
