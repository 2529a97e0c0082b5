"""The steps from sources to proved files, which the commands and the API share."""
