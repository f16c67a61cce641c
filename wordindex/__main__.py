from wordindex.cli import main

main()
