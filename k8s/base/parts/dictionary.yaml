apiVersion: apps/v1
kind: Deployment
metadata:
  name: dictionary
  labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: dictionary }
spec:
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: dictionary }
  template:
    metadata:
      labels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: dictionary }
    spec:
      containers:
        - name: wordhall
          command: [wordhall, service, dictionary]
          # A million-word upload peaks near 500 MB.
          resources:
            requests: { cpu: 50m, memory: 192Mi }
            limits: { memory: 768Mi }
          env:
            - name: PGUSER
              valueFrom:
                secretKeyRef: { name: database-dictionary, key: username }
            - name: PGPASSWORD
              valueFrom:
                secretKeyRef: { name: database-dictionary, key: password }
---
apiVersion: v1
kind: Service
metadata:
  name: dictionary
spec:
  clusterIP: None # Callers find every replica, and choose for themselves.
  selector: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: dictionary }
  ports: [{ name: grpc, port: 50051 }]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: dictionary
spec:
  scaleTargetRef: { apiVersion: apps/v1, kind: Deployment, name: dictionary }
  maxReplicas: 3
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: dictionary
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app.kubernetes.io/name: wordhall, app.kubernetes.io/component: dictionary }
