"""What is kept in a learner's `my-work` folder: the record, unfinished work and drafts."""
