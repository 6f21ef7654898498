apiVersion: apps/v1
kind: Deployment
metadata:
  name: leaderboard
  labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: leaderboard }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: leaderboard }
  template:
    metadata:
      labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: leaderboard }
    spec:
      containers:
        - name: wordhall
          command: [wordhall, service, leaderboard]
          resources:
            requests: { cpu: 50m, memory: 128Mi }
            limits: { memory: 384Mi }
          env:
            - name: PGUSER
              valueFrom:
                secretKeyRef: { name: database-leaderboard, key: username }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: database-leaderboard, key: password }
---
apiVersion: v1
kind: Service
metadata:
  name: leaderboard
spec:
  clusterIP: None # Callers find every replica, and choose for themselves.
  selector: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: leaderboard }
  ports: [{ name: grpc, port: 50051 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: leaderboard
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: leaderboard }
  maxReplicas: 3
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: leaderboard
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: leaderboard }
