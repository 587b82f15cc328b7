project:
  type: website
  output-dir: _docs
  resources: [katex/]

format:
  html:
    theme: default  # the other themes fetch their fonts from the web
    css: styles.css
    toc: true
    html-math-method: {method: katex, url: /katex/}

website:
  title: gbsgd
  favicon: favicon.svg
  page-navigation: true
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:  # within a pattern, pages go in the order of their file names
      - {href: index.ipynb, text: Overview}
      - tutorials/00_quickstart.ipynb
      - {section: Gradient descent, contents: "linear/*.ipynb"}
      - {section: Data, contents: "data/*.ipynb"}
      - {section: Trees, contents: "trees/*.ipynb"}
      - {section: Boosting, contents: "boosting/*.ipynb"}
      - {section: Estimators and tools, contents: "/[0-9]*.ipynb"}
      - {section: On a GPU, contents: "scale/*.ipynb"}
      - {section: Core, contents: "core/*.ipynb"}
      - section: Reference
        contents:
          - tutorials/90_benchmarks.ipynb
          - auto: "reference/*.ipynb"
