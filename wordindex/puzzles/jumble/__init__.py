"""The newspaper Jumble: GHUDO and YADIS are dough and daisy, whose circled letters make `dog days`."""
