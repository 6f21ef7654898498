# Three Postgres instances under the CloudNativePG operator, which must be installed.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
  - cluster.yaml
