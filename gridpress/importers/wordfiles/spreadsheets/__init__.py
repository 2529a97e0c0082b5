"""A reader for each kind of workbook. All give their sheets as a spreadsheet shows them."""
