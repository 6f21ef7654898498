apiVersion: apps/v1
kind: Deployment
metadata:
  name: session
  labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: session }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: session }
  template:
    metadata:
      labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: session }
    spec:
      containers:
        - name: wordhall
          command: [wordhall, service, session]
          resources:
            requests: { cpu: 100m, memory: 128Mi }
            limits: { memory: 512Mi }
          env:
            - name: PGUSER
              valueFrom:
                secretKeyRef: { name: database-session, key: username }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: database-session, key: password }
---
apiVersion: v1
kind: Service
metadata:
  name: session
spec:
  clusterIP: None # Callers find every replica, and choose for themselves.
  selector: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: session }
  ports: [{ name: grpc, port: 50051 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: session
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: session }
  maxReplicas: 4
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: session
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: session }
