apiVersion: apps/v1
kind: Deployment
metadata:
  name: solver
  labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: solver }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: solver }
  template:
    metadata:
      labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: solver }
    spec:
      containers:
        - name: wordhall
          command: [wordhall, service, solver]
          # Compiling and simulations run in child processes, which count too.
          resources:
            requests: { cpu: 500m, memory: 384Mi }
            limits: { memory: 1536Mi }
          env:
            - name: PGUSER
              valueFrom:
                secretKeyRef: { name: database-solver, key: username }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: database-solver, key: password }
---
apiVersion: v1
kind: Service
metadata:
  name: solver
spec:
  clusterIP: None # Callers find every replica, and choose for themselves.
  selector: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: solver }
  ports: [{ name: grpc, port: 50051 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: solver
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: solver }
  maxReplicas: 6
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: solver
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: solver }
