"""The toolkit for drawing a kind on paper: blocks, boxes, lettering and a pen. It knows no kind."""
