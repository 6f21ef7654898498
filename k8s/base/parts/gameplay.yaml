apiVersion: apps/v1
kind: Deployment
metadata:
  name: gameplay
  labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: gameplay }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: gameplay }
  template:
    metadata:
      labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: gameplay }
    spec:
      containers:
        - name: wordhall
          command: [wordhall, service, gameplay]
          resources:
            requests: { cpu: 250m, memory: 192Mi }
            limits: { memory: 1Gi }
          env:
            - name: PGUSER
              valueFrom:
                secretKeyRef: { name: database-gameplay, key: username }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: database-gameplay, key: password }
---
apiVersion: v1
kind: Service
metadata:
  name: gameplay
spec:
  clusterIP: None # Callers find every replica, and choose for themselves.
  selector: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: gameplay }
  ports: [{ name: grpc, port: 50051 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gameplay
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: gameplay }
  maxReplicas: 10
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gameplay
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: gameplay }
