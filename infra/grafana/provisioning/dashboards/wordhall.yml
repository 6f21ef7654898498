apiVersion: 1
providers:
  - name: Wordhall
    type: file
    options:
      path: /var/lib/grafana/dashboards
