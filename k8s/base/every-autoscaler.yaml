apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: every-autoscaler
spec:
  minReplicas: 2
  metrics:
    # A process is one event loop, so what counts is its share of one core, whatever it requests.
    - type: Resource
      resource:
        name: cpu
        target: { type: AverageValue, averageValue: 600m }
  behavior:
    # A new solver compiles for a while, which is no reason for another.
    scaleUp: { stabilizationWindowSeconds: 60 }
    scaleDown:
      stabilizationWindowSeconds: 600
      policies:
        - { type: Pods, value: 1, periodSeconds: 120 }
