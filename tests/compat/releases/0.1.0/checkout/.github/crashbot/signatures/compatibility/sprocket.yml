format: 1
names: {sprocket: Sprocket}
rules:
  - id: gizmo-needs-sprocket
    table:
      package: gizmo
      needs: sprocket
      rows: {">=1.0,<2": ">=3"}
    unless: {text: patched sprocket}
    use_bundles: true
    note: gizmo {gizmo} needs Sprocket {needed}, and this is {sprocket}.
    covered_by: broken-sprocket
    sources: https://example.org/gizmo/requirements
    examples:
      match:
        - report: "gizmo build 1.2.0\n\nsprocket==2.1.0"
          says: needs Sprocket
        - "gizmo build 1.2.0\n\ngizmo-box==24.1"
      no_match: ["gizmo build 1.2.0\n\nsprocket==3.1.0"]
  - id: broken-sprocket
    when:
      versions: {sprocket: "==2.0.1"}
    note: Sprocket {sprocket} was withdrawn.
    sources: [https://example.org/sprocket/news]
    examples:
      match: ["sprocket==2.0.1"]
bundles:
  - id: gizmo-box
    package: gizmo-box
    name: the gizmo box
    holds:
      "24.1": {sprocket: "2.2.0"}
    sources: https://example.org/gizmo/box
