paths:
  # dist writes this file, and refuses to run if it is edited. These are ShellCheck's notes on its style.
  .github/workflows/release.yml:
    ignore: ["SC2086:info", "SC2129:style"]
