from warledger.commands import main

main()
