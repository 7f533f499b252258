"""Searches and who they shortlist, for the commands that test or mend one."""
