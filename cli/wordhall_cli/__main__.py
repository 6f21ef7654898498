from wordhall_cli.main import main

main()
